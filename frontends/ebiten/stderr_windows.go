package ebiten

import (
	"os"

	"golang.org/x/sys/windows"
)

// stderr shows an error in a message box if there is no console, as when the program was double-clicked.
var stderr consoleOrBox

type consoleOrBox struct{}

func (consoleOrBox) Write(message []byte) (int, error) {
	n, err := os.Stderr.Write(message)
	if err == nil {
		return n, nil
	}
	text, err := windows.UTF16PtrFromString(string(message))
	if err != nil {
		return 0, err
	}
	_, err = windows.MessageBox(0, text, nil, windows.MB_ICONERROR)
	return len(message), err
}
