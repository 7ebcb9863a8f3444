// Command puyo64 runs scenarios, bots, solvers and replays, with no window or terminal.
package main

import (
	"puyo64/internal/catalog"
	"puyo64/tool"
)

func main() { tool.Main(catalog.Modes()...) }
