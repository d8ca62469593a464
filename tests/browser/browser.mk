# The player in headless Chromium. These need Node 20 and `chromium` on the PATH, or CHROMIUM set to a browser.

.PHONY: browser-test lint-web format-web bench-player player-picture

WEB_TOOLS := tests/browser/node_modules/.bin
WEB_INSTALLED := tests/browser/node_modules/.package-lock.json
WEB_SOURCES := $(wildcard $(addprefix visualize/player/web/*.,js ts css) tests/browser/*.js)

$(WEB_INSTALLED): tests/browser/package-lock.json
	npm ci --prefix tests/browser --no-audit --no-fund

browser-test: all $(WEB_INSTALLED)
	INFORMER_SIM=$(BIN) node --test tests/browser/*.test.js

lint-web: $(WEB_INSTALLED)
	$(WEB_TOOLS)/prettier --print-width 120 --check $(WEB_SOURCES)
	$(WEB_TOOLS)/eslint --config tests/browser/eslint.config.js $(filter %.js,$(WEB_SOURCES))
	$(WEB_TOOLS)/tsc --project tests/browser

format-web: $(WEB_INSTALLED)
	$(WEB_TOOLS)/prettier --print-width 120 --log-level warn --write $(WEB_SOURCES)

bench-player: all $(WEB_INSTALLED)
	INFORMER_SIM=$(BIN) node tests/browser/bench.js

player-picture: all $(WEB_INSTALLED)
	INFORMER_SIM=$(BIN) node tests/browser/picture.js docs/img/player.png
