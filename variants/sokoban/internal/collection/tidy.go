package collection

import (
	"regexp"
	"strings"

	"puyo64/textfile"
	"puyo64/variants/sokoban/internal/board"
)

const (
	tabStop = 8
	// hidden begins a line that is neither shown nor read, though it does end a board.
	hidden = "::"
)

var (
	// Web pages leave hard spaces, joined files leave byte order marks, DOS left Ctrl-Z, and C left NUL.
	leftovers  = strings.NewReplacer("\u00a0", " ", "\ufeff", "", "\u200b", "", "\x1a", "", "\x00", "")
	commentKey = regexp.MustCompile(`(?i)^\s*comments?(?:([-_ ]?end\s*(?::|$))|\s*:)`)
)

// tidy makes all spacing plain and hides comment blocks, in place.
func tidy(lines []string) []string {
	opened := -1 // the last Comment:, which begins a block only if a Comment-End: comes next
	for i, line := range lines {
		lines[i] = expandTabs(strings.TrimRight(leftovers.Replace(textfile.Unquote(line)), " \t\f"))
		var key []string
		if len(lines[i]) >= len("comment:") {
			key = commentKey.FindStringSubmatch(lines[i])
		}
		switch {
		case key == nil:
			if lines[i] == "" && opened >= 0 && !strings.HasSuffix(lines[opened], ":") {
				opened = -1 // a comment that began on its key's line ends with its paragraph
			}
		case key[1] == "":
			opened = i
		case opened >= 0:
			for ; opened <= i; opened++ {
				lines[opened] = hidden
			}
			opened = -1
		}
	}
	return lines
}

// expandTabs keeps to the tab stops as far as a board can reach. Later tabs are one space each.
func expandTabs(line string) string {
	for {
		column := strings.IndexByte(line, '\t')
		if column < 0 || column > board.MaxSide {
			return strings.ReplaceAll(line, "\t", " ")
		}
		line = line[:column] + strings.Repeat(" ", tabStop-column%tabStop) + line[column+1:]
	}
}
