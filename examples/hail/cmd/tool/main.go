// Command tool verifies replays of Hail, and has bots play it.
package main

import (
	"example.com/hail"

	"puyo64/tool"
)

func main() { tool.Main(hail.Mode()) }
