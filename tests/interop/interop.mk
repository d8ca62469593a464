# `serve` against real clients and a real API server: see docs/serve.md.
# Needs what `make conformance` needs, and pytest, openssl and micromamba.

INTEROP := $(CURDIR)/build/interop
KUBERNETES := $(INTEROP)/kubernetes
LISTENERS := $(INTEROP)/go-deltafifo $(INTEROP)/go-realfifo $(INTEROP)/java/Listen.class
LISTENER_GO := $(wildcard $(addprefix tests/conformance/go/,cmd/listen/*.go *.mod *.sum))

# apiserver.py imports tests/cli/serving.py.
export MYPYPATH := tests/cli

.PHONY: interop interop-tools lint-interop

lint: lint-interop

interop: all interop-tools
	INFORMER_SIM=$(BIN) PYTHONPATH=tests/cli:tests/conformance python3 -m pytest -q tests/interop

interop-tools: $(LISTENERS) $(KUBERNETES)/bin/kube-apiserver

# Compiling the Java listener is its lint. The Go one is linted with its module, by lint-conformance.
lint-interop: $(INTEROP)/java/Listen.class $(JAVA_FORMAT)
	java -jar $(JAVA_FORMAT) --dry-run --set-exit-if-changed tests/interop/Listen.java

$(KUBERNETES)/bin/kube-apiserver:
	micromamba create -q -y -p $(KUBERNETES) --override-channels -c conda-forge \
		kubernetes-server=1.34 kubernetes-client=1.34 etcd

$(INTEROP)/go-deltafifo: $(LISTENER_GO)
	go build -C $(CONFORMANCE)/go $(DELTAFIFO_FLAGS) -o $@ ./cmd/listen

$(INTEROP)/go-realfifo: $(LISTENER_GO)
	go build -C $(CONFORMANCE)/go -o $@ ./cmd/listen

$(INTEROP)/java/Listen.class: tests/interop/Listen.java $(DRIVERS)/java-classpath
	javac -Xlint:all -Werror -proc:none -cp "$$(cat $(DRIVERS)/java-classpath)" -d $(@D) $<
