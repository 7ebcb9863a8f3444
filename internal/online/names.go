package online

import "puyo64/textfile"

// MaxName is the most letters in a player's name, online and in links.
const MaxName = 24

// CleanName returns as much of a name as can be seen, and is safe to show anywhere. It may be empty.
func CleanName(name string) string { return textfile.Name(name, MaxName) }
