package canvas

import "unicode"

// standIns gives each character that we draw, and each accented Latin-1 letter, one in ASCII.
var standIns = byCharacter(map[rune]string{
	'+': "╭╮╰╯╔╗╚╝┏┓┗┛┣┫┳┻╋✦", '-': "─╌−–—", '=': "═━", '|': "│┃║▌▐", '#': "█", ':': "░", '.': "·☆",
	'*': "★", 'o': "●•òóôõöø", '<': "◄‹", '>': "►›", '^': "▲↑", 'v': "▼↓", 'x': "×", '/': "÷", '\'': "‘’", '"': "“”",
	'a': "àáâãäå", 'c': "ç", 'e': "èéêë", 'i': "ìíîï", 'n': "ñ", 's': "ß", 'u': "ùúûü", 'y': "ýÿ",
	'A': "ÀÁÂÃÄÅ", 'C': "Ç", 'E': "ÈÉÊË", 'I': "ÌÍÎÏ", 'N': "Ñ", 'O': "ÒÓÔÕÖØ", 'U': "ÙÚÛÜ",
})

// spellings are for the characters that need more than one.
var spellings = map[rune]string{'←': "<-", '→': "->", '…': "...", '·': "-"}

func byCharacter(groups map[rune]string) map[rune]rune {
	table := map[rune]rune{}
	for plain, group := range groups {
		for _, r := range group {
			table[r] = plain
		}
	}
	return table
}

func standIn(r rune) rune {
	if r <= unicode.MaxASCII {
		return r
	}
	if plain, ok := standIns[r]; ok {
		return plain
	}
	return '?'
}
