// Spelling makes the English question bank, assets/banks/english.tsv, from the words, sentences
// and misspellings in assets/wordlists/english.tsv. It needs Debian's wamerican-huge and wbritish.
// Run it from the repository root:
//
//	go run ./src/tools/spelling
package main

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
)

// The files, under assets.
const (
	sourceFile    = "wordlists/english.tsv"
	blocklistFile = "wordlists/english-blocked.txt"
	bankFile      = "banks/english.tsv"
)

const (
	sourceHeader = "year\tword\tsentence\tmisspellings"
	bankHeader   = "# Made by go run ./src/tools/spelling from assets/" + sourceFile + ". Do not edit.\n" +
		"year\tword\tsentence\twrong1\twrong2\twrong3"
)

var debianDictionaries = []string{"/usr/share/dict/american-english-huge", "/usr/share/dict/british-english"}

func main() {
	if err := run("assets", debianDictionaries); err != nil {
		fmt.Fprintln(os.Stderr, "spelling:", err)
		os.Exit(1)
	}
}

func run(assets string, dictionaries []string) error {
	bank, err := makeBank(assets, dictionaries)
	if err != nil {
		return err
	}
	return os.WriteFile(filepath.Join(assets, bankFile), []byte(bank), 0o644)
}

// makeBank returns the text of the bank, or an error for every word that is short of misspellings.
func makeBank(assets string, dictionaries []string) (string, error) {
	f, err := loadFilter(filepath.Join(assets, blocklistFile), dictionaries)
	if err != nil {
		return "", err
	}
	entries, err := readSource(filepath.Join(assets, sourceFile))
	if err != nil {
		return "", err
	}
	var bank strings.Builder
	var faults []error
	fmt.Fprintln(&bank, bankHeader)
	for _, e := range entries {
		usable := f.keep(e.word, e.misspellings)
		if len(usable) < len(trio{}) {
			faults = append(faults, fmt.Errorf("%q needs three misspellings, and only %q pass the filter", e.word, usable))
			continue
		}
		wrong := choose(e.word, usable)
		fmt.Fprintf(&bank, "%s\t%s\t%s\t%s\n", e.year, e.word, e.sentence, strings.Join(wrong[:], "\t"))
	}
	if len(faults) > 0 {
		return "", errors.Join(faults...)
	}
	return bank.String(), nil
}

// entry is a row of the source. The bank's own tests check the year and the sentence.
type entry struct {
	year, word, sentence string
	misspellings         []string
}

func readSource(path string) ([]entry, error) {
	lines, err := readLines(path)
	if err != nil {
		return nil, err
	}
	if lines[0] != sourceHeader {
		return nil, fmt.Errorf("%s: the header is not %q", path, sourceHeader)
	}
	var entries []entry
	for _, line := range lines[1:] {
		cells := strings.Split(line, "\t")
		if len(cells) != 4 {
			return nil, fmt.Errorf("%s: %q has %d cells, not 4", path, line, len(cells))
		}
		entries = append(entries, entry{cells[0], cells[1], cells[2], strings.Split(cells[3], ",")})
	}
	return entries, nil
}

// readLines leaves out blank lines and comments. An empty file is an error, since an empty
// dictionary or blocklist would let everything through.
func readLines(path string) ([]string, error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	var lines []string
	for line := range strings.Lines(string(data)) {
		if line = strings.TrimSpace(line); line != "" && !strings.HasPrefix(line, "#") {
			lines = append(lines, line)
		}
	}
	if len(lines) == 0 {
		return nil, fmt.Errorf("%s is empty", path)
	}
	return lines, nil
}
