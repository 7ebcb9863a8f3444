package task

import (
	"cmp"
	"encoding/csv"
	"slices"
	"strings"
	"unicode"

	"puyo64/textfile"
)

var (
	// wordKeys have a person's own words for their value, which are kept as they were written.
	wordKeys = []string{"name", "author", "guide", "chapter"}
	// lawKeys change how a puzzle is played. They may be written with an equals sign, as in a rules file.
	lawKeys = []string{"target", "arithmetic", "over_dies", "sweeps", "results"}
	allKeys = slices.Concat(wordKeys, lawKeys, []string{"goal", "pairs", "par", "board", "skill", "fact"})
)

// cutKey returns a line's key in lower case, or "" for none, and the rest made printable.
func cutKey(line string) (key, value string) {
	line = fromCells(textfile.Unquote(line))
	end := strings.IndexAny(line, ":：=＝")
	if end < 0 {
		return "", plain(line)
	}
	key = strings.ToLower(plain(line[:end]))
	sign := textfile.Head(line[end:], 1)
	value = line[end+len(sign):]
	isAddress := strings.HasPrefix(value, "//")
	switch {
	case !isWord(key), isAddress, plain(sign) == "=" && !slices.Contains(lawKeys, key):
		return "", plain(line)
	case slices.Contains(wordKeys, key):
		return key, Tidy(value)
	}
	return key, plain(value)
}

func isWord(text string) bool {
	isOther := func(r rune) bool { return !unicode.IsLetter(r) && r != '_' }
	return text != "" && text[0] != '_' && !strings.ContainsFunc(text, isOther)
}

// Tidy makes one printable line, with single spaces. It drops the invisible characters that joining files and copying
// from a page leave.
func Tidy(line string) string {
	words := strings.Fields(invisible.Replace(line))
	return textfile.Printable(strings.Join(words, " "))
}

var invisible = strings.NewReplacer("\ufeff", "", "\u200b", "")

// plain is [Tidy] for all but a person's own words.
func plain(text string) string { return Tidy(textfile.Plain(text)) }

// fromCells returns the row of a spreadsheet as a line of a puzzle, and any other line as it is. The sheet's first
// five columns are the board, and an empty cell is an empty place.
func fromCells(line string) string {
	for _, separator := range []rune{'\t', ',', ';'} {
		cells := splitCells(line, separator)
		if len(cells) < 2 {
			continue
		}
		filled := slices.DeleteFunc(slices.Clone(cells), func(cell string) bool { return cell == "" })
		switch {
		case len(filled) == 0:
			return ""
		case slices.Contains(allKeys, strings.ToLower(strings.TrimSuffix(cells[0], ":"))):
			if separator == '\t' || len(cells) >= Columns {
				return strings.TrimSuffix(filled[0], ":") + ": " + strings.Join(filled[1:], " ")
			}
		case isRowOfCells(cells, filled):
			for i := range Columns {
				cells[i] = cmp.Or(cells[i], ".")
			}
			return strings.Join(cells[:Columns], " ")
		case len(filled) == 1 && cells[0] != "" && len(cells) >= Columns:
			return filled[0]
		}
	}
	return line
}

// splitCells returns nothing for a line that has no such separator.
func splitCells(line string, separator rune) []string {
	if !strings.ContainsRune(line, separator) {
		return nil
	}
	cells := strings.Split(line, string(separator))
	if strings.Contains(line, `"`) && strings.Count(line, string(separator)) >= Columns-1 {
		reader := csv.NewReader(strings.NewReader(line))
		reader.Comma = separator
		reader.LazyQuotes = true
		cells, _ = reader.Read() // A line that is no CSV has no cells.
	}
	for i, cell := range cells {
		cells[i] = strings.TrimSpace(cell)
	}
	return cells
}

// isRowOfCells reports whether the cells hold single blocks, and none beyond the board's last column.
func isRowOfCells(cells, filled []string) bool {
	isFilled := func(cell string) bool { return cell != "" }
	isNoBlock := func(cell string) bool {
		return strings.Trim(textfile.Plain(cell), digits+"+-−–—xX×/÷*.") != ""
	}
	return len(cells) >= Columns && !slices.ContainsFunc(cells[Columns:], isFilled) &&
		!slices.ContainsFunc(filled, isNoBlock)
}

// Remark returns what a line of a puzzle holds that [Task.String] would not write back, as a line
// of its own: a comment or a chapter's heading. Most lines hold nothing of the kind.
func Remark(line string) string {
	key, value := cutKey(line)
	_, comment, commented := strings.Cut(line, "#")
	switch {
	case key == "name", key == "author", key == "guide":
		return ""
	case key == "chapter", key == "" && isAside(value):
		return Tidy(line) + "\n"
	case commented:
		return Tidy("#"+comment) + "\n"
	}
	return ""
}

// isAside reports whether a line is one that someone drew between two puzzles, or another language's comment.
func isAside(line string) bool {
	isRule := len(line) >= 3 && strings.Trim(line, "-=_~") == ""
	return isRule || strings.HasPrefix(line, ";") || strings.HasPrefix(line, "//")
}

// isProse reports whether a line has a word in it, or a letter and no digit. The letter x is an operator.
func isProse(line string) bool {
	letters, hasLetter := 0, false
	for _, r := range line {
		letters++
		if !unicode.IsLetter(r) {
			letters = 0
		}
		if letters == 3 {
			return true
		}
		hasLetter = hasLetter || letters > 0 && r != 'x' && r != 'X'
	}
	return hasLetter && !strings.ContainsAny(line, digits)
}
