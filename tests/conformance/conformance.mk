# The simulator against the real client libraries: see docs/conformance.md. Needs Go, a JDK, Maven and PyYAML.

RUNS ?= 200
SEED ?=

CONFORMANCE := tests/conformance
DRIVERS := $(CURDIR)/build/conformance
ORACLE := PYTHONPATH=$(CONFORMANCE) python3 -m oracle --drivers $(DRIVERS)
DRIVER_GO := $(wildcard $(addprefix $(CONFORMANCE)/go/*.,go mod sum))
DRIVER_JAVA := $(wildcard $(CONFORMANCE)/java/src/*.java)
DELTAFIFO_FLAGS := -modfile=deltafifo.mod -tags=deltafifo
MAVEN_DEPENDENCY := mvn -B -q -f $(CONFORMANCE)/java org.apache.maven.plugins:maven-dependency-plugin:3.8.1
JAVA_FORMAT_VERSION := 1.28.0
JAVA_FORMAT := $(DRIVERS)/google-java-format-$(JAVA_FORMAT_VERSION)-all-deps.jar

.PHONY: conformance conformance-drivers lint-conformance

conformance: all conformance-drivers
	$(ORACLE) verify $(CONFORMANCE)/recordings
	@# The control: with one expectation falsified, a real client must disagree, and so must the simulator.
	sed 's/synced: true/synced: false/' $(CONFORMANCE)/recordings/java/seed-1.yaml > $(DRIVERS)/falsified.yaml
	$(ORACLE) --client java verify $(DRIVERS)/falsified.yaml | grep 'agrees with 0 of 1'
	$(BIN) test $(DRIVERS)/falsified.yaml > /dev/null; test $$? = 1
	$(ORACLE) compare $(BIN) --runs $(RUNS) $(if $(SEED),--seed $(SEED))

conformance-drivers: $(DRIVERS)/go-deltafifo $(DRIVERS)/go-realfifo $(DRIVERS)/java/driver/Driver.class

# Compiling the Java driver is its lint: every warning is an error.
lint-conformance: $(DRIVERS)/java/driver/Driver.class $(JAVA_FORMAT)
	! gofmt -l $(CONFORMANCE)/go tests/bench/peer | grep .
	go vet -C tests/bench/peer .
	go vet -C $(CONFORMANCE)/go ./...
	go vet -C $(CONFORMANCE)/go $(DELTAFIFO_FLAGS) ./...
	java -jar $(JAVA_FORMAT) --dry-run --set-exit-if-changed $(DRIVER_JAVA)

$(DRIVERS)/go-deltafifo: $(DRIVER_GO)
	go test -C $(CONFORMANCE)/go $(DELTAFIFO_FLAGS) -c -o $@

$(DRIVERS)/go-realfifo: $(DRIVER_GO)
	go test -C $(CONFORMANCE)/go -c -o $@

$(DRIVERS)/java-classpath: $(CONFORMANCE)/java/pom.xml
	$(MAVEN_DEPENDENCY):build-classpath -Dmdep.outputFile=$@ -Dmdep.regenerateFile

$(DRIVERS)/java/driver/Driver.class: $(DRIVER_JAVA) $(DRIVERS)/java-classpath
	javac -Xlint:all -Werror -proc:none -cp "$$(cat $(DRIVERS)/java-classpath)" -d $(DRIVERS)/java $(DRIVER_JAVA)

$(JAVA_FORMAT):
	$(MAVEN_DEPENDENCY):copy -DoutputDirectory=$(DRIVERS) \
		-Dartifact=com.google.googlejavaformat:google-java-format:$(JAVA_FORMAT_VERSION):jar:all-deps
