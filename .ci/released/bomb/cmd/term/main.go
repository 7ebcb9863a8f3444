// Command term plays Bombs in a terminal.
package main

import (
	"example.com/bomb"

	"puyo64/frontends/term"
)

func main() { term.Main(bomb.Mode()) }
