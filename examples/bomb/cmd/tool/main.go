// Command tool verifies and simulates games of Bombs, with no window or terminal.
package main

import (
	"example.com/bomb"

	"puyo64/tool"
)

func main() { tool.Main(bomb.Mode()) }
