package ebiten

import (
	"io"
	"io/fs"

	"github.com/hajimehoshi/ebiten/v2"
)

// largestDrop is more than any kind of file may hold, so the app refuses one that is cut off here, and says why.
const largestDrop = 256<<20 + 1

// readDroppedFiles reads in another goroutine, because a browser's files and network drives can be slow.
func (g *game) readDroppedFiles() {
	files := ebiten.DroppedFiles()
	if files != nil {
		go g.openDropped(files)
	}
}

func (g *game) openDropped(files fs.FS) {
	entries, err := fs.ReadDir(files, ".")
	if err != nil {
		g.soon(func() { g.refuseDropped(err) })
	}
	for _, entry := range entries {
		data, err := readAtMost(files, entry.Name(), largestDrop)
		g.mutex.Lock()
		if err != nil {
			g.refuseDropped(err)
		} else {
			g.app.Drop(entry.Name(), data)
		}
		g.loop.Rouse()
		g.mutex.Unlock()
	}
}

func (g *game) refuseDropped(cause error) {
	g.app.Notify(g.app.Screen().Language.Say("What was dropped cannot be read: %v", cause))
}

func readAtMost(files fs.FS, name string, bytes int64) ([]byte, error) {
	file, err := files.Open(name)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return io.ReadAll(io.LimitReader(file, bytes))
}
