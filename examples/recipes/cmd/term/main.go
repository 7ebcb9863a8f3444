// Command term plays the recipes in a terminal.
package main

import (
	"example.com/recipes"

	"puyo64/frontends/term"
)

func main() { term.Main(recipes.Modes()...) }
