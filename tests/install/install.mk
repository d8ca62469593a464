# Packaging, and the checks that the project works away from this checkout: see docs/install.md.

.PHONY: package install-test clone-test conda-build

package: all
	rm -rf build/package
	cpack --config build/CPackConfig.cmake -B build/package

install-test: package
	tests/install/package.sh build/package/*.deb

clone-test:
	tests/install/clone.sh

conda-build:
	JOBS=$(JOBS) tests/install/conda.sh
