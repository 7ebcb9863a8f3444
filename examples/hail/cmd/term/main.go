// Command term plays Hail in a terminal.
package main

import (
	"example.com/hail"

	"puyo64/frontends/term"
)

func main() { term.Main(hail.Mode()) }
