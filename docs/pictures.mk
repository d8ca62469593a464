# `make pictures` redraws the diagrams in docs/img from the built-in lessons.
.PHONY: pictures

pictures: all
	$(BIN) draw three-maps --step 7 --title "An informer's cache, as a third pod arrives" --out docs/img/index.svg
	$(BIN) draw indexing-one-object --step second --view maps --out docs/img/maps.svg
	$(BIN) draw two-queues --step queued --view pipeline --out docs/img/pipeline.svg
	$(BIN) draw tombstone --step 7 --view sequence --out docs/img/sequence.svg
	$(BIN) query three-maps byIndex byNodeName worker-a --out docs/img/lookup.svg
	$(BIN) draw read-only --step edited --out docs/img/broken.svg
	$(BIN) import tests/data/rollout/final.json --index byNodeName=.spec.nodeName --index byHostIP=.status.hostIP \
	    --journal build/pictures.db --force --quiet
	$(BIN) draw build/pictures.db --title "51 pods of a real cluster" --out docs/img/board.svg
