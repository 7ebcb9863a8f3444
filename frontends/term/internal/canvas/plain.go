package canvas

import (
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// standIns gives each symbol that we draw one character of ASCII.
var standIns = byCharacter(map[rune]string{
	'+': "╭╮╰╯╔╗╚╝┏┓┗┛┣┫┳┻╋✦", '-': "─╌−–—", '=': "═━", '|': "│┃║▌▐", '#': "█", ':': "░", '.': "·☆",
	'*': "★", 'o': "●•", '<': "◄‹", '>': "►›", '^': "▲↑", 'v': "▼↓", 'x': "×╳", '/': "÷", '\'': "‘’", '"': "“”",
})

// spellings replace standIns in running text, where a symbol may take more than one column.
var spellings = map[rune]string{
	'←': "<-", '→': "->", '…': "...", '·': "-",
	'⬛': "-", '⬜': ".", '🟦': "1", '🟨': "2", '🟥': "3",
}

func byCharacter(groups map[rune]string) map[rune]rune {
	table := map[rune]rune{}
	for plain, group := range groups {
		for _, r := range group {
			table[r] = plain
		}
	}
	return table
}

// symbol returns what the canvas shows for one of our symbols.
func (c *Canvas) symbol(r rune) rune {
	if c.PlainBorders && standIns[r] != 0 {
		return standIns[r]
	}
	return r
}

// spelling returns the ASCII that replaces a character of a text, or "" if it is shown as it is.
func (c *Canvas) spelling(r rune) string {
	switch {
	case r <= unicode.MaxASCII:
		return ""
	case c.PlainBorders && spellings[r] != "":
		return spellings[r]
	case c.PlainBorders && standIns[r] != 0:
		return string(standIns[r])
	case c.PlainText:
		return withoutAccent(r)
	}
	return ""
}

// withoutAccent returns the Latin letter that r is made from, or else a question mark.
func withoutAccent(r rune) string {
	parts := norm.NFD.String(string(r))
	if parts[0] > unicode.MaxASCII {
		return "?"
	}
	return parts[:1]
}
