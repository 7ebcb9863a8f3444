package tour

import (
	"flag"
	"fmt"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"regexp"
	"testing"
)

var shots = flag.String("shots", "", "a folder to write a picture of every screen in")

var everySize = flag.Bool("everysize", false, "try every screen at every size, and not at a few in turn")

// Tries reports whether a tour's screen, by its number, is to be tried at one of so many lesser sizes.
func Tries(screen, size, sizes int) bool { return *everySize || screen%sizes == size }

// WantsShots reports whether the test was asked for pictures, with -shots.
func WantsShots() bool { return *shots != "" }

var unfitForFiles = regexp.MustCompile(`[^\pL\pN]+`)

// SaveShot writes the picture of a tour's screen, by its number, in a folder for a language and a size.
func SaveShot(t *testing.T, folder string, number int, name string, picture image.Image) {
	folder = filepath.Join(*shots, unfitForFiles.ReplaceAllString(folder, "-"))
	err := os.MkdirAll(folder, 0o750)
	if err != nil {
		t.Fatal(err)
	}
	file, err := os.Create(filepath.Join(folder, fmt.Sprintf("%03d-%s.png", number, unfitForFiles.ReplaceAllString(name, "-"))))
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	encoder := png.Encoder{CompressionLevel: png.BestSpeed}
	err = encoder.Encode(file, picture)
	if err != nil {
		t.Fatal(err)
	}
}
