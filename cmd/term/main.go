// Command term is 64 PuyoPuyo in a terminal.
package main

import (
	"puyo64/frontends/term"
	"puyo64/internal/catalog"
)

func main() { term.Main(catalog.Modes()...) }
