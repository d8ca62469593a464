.PHONY: kill-test

kill-test: test-packages all
	KILLS=100 pytest-3 -q -p no:cacheprovider tests/cli/test_journal_faults.py -k kill
