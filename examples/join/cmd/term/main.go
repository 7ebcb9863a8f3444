// Command term plays Join in a terminal.
package main

import (
	"example.com/join"
	"puyo64/frontends/term"
)

func main() { term.Main(join.Mode()) }
