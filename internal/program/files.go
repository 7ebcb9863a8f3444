package program

import (
	"io"
	"os"
	"path/filepath"

	"puyo64/engine"
	"puyo64/internal/intake"
	"puyo64/lang"
	"puyo64/textfile"
)

// Stdin is the file name that stands for standard input.
const Stdin = "-"

// read returns the whole of a file that the command line names. A link in a name's place is its own text.
func read(name string, stdin io.Reader) ([]byte, error) {
	switch {
	case name == Stdin:
		return intake.Read(stdin)
	case IsLink(name):
		return []byte(name), nil
	}
	file, err := textfile.Open(name)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return intake.Read(file)
}

// Sort reads a file or a link, and says what it holds.
func Sort(name string, stdin io.Reader, modes []engine.Mode) (intake.Item, error) {
	data, err := read(name, stdin)
	if err != nil {
		return intake.Item{}, err
	}
	return intake.Sorter{Modes: modes}.Sort(Title(name), data)
}

// Load reads a named file. In place of a link, or of a file that holds one, it returns the file that the link
// stands for.
func Load(name string, stdin io.Reader, modes []engine.Mode) ([]byte, error) {
	data, err := read(name, stdin)
	if err != nil {
		return nil, err
	}
	return intake.Sorter{Modes: modes}.File(Title(name), data)
}

// IsLink reports whether an argument is a link, and not the name of a file.
func IsLink(name string) bool {
	_, err := os.Stat(name)
	return err != nil && intake.HasLink(name)
}

// shortName returns what to call a file in a message.
func shortName(name string) string {
	switch {
	case name == Stdin:
		return "standard input"
	case IsLink(name):
		return "the link"
	}
	return name
}

// InFile puts a file's name before an error about it. It returns nil for nil.
func InFile(name string, err error) error {
	if err == nil {
		return nil
	}
	return lang.Errorf("%s: %w", shortName(name), err)
}

// Expand replaces each pattern such as *.json by the files that it matches, which the shells of Windows leave to
// the program. A name that exists, or that matches nothing, stays as it is.
func Expand(names []string) []string {
	var files []string
	for _, name := range names {
		_, err := os.Stat(name)
		matches, _ := filepath.Glob(name) // A malformed pattern matches nothing.
		if err == nil || len(matches) == 0 {
			matches = []string{name}
		}
		files = append(files, matches...)
	}
	return files
}

// Title returns the name by which what a file holds may be known, which standard input and a link do not give.
func Title(name string) string {
	if name == Stdin || IsLink(name) {
		return ""
	}
	return filepath.Base(name)
}
