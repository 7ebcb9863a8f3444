// Command server serves the web game, rooms for matches and the Daily board, on one port.
package main

import (
	"puyo64/internal/catalog"
	"puyo64/server"
)

func main() { server.Main(catalog.Modes()...) }
