package tty

import (
	"errors"
	"fmt"
	"os"
	"slices"
	"syscall"

	"github.com/mattn/go-runewidth"
	"github.com/nsf/termbox-go"
	"golang.org/x/sys/windows"

	"puyo64/frontends/term/internal/ansi"
	"puyo64/frontends/term/internal/canvas"
	"puyo64/frontends/term/internal/loop"
)

var watchedSignals = []os.Signal{os.Interrupt, syscall.SIGTERM}

var (
	kernel32                     = windows.NewLazySystemDLL("kernel32.dll")
	createConsoleScreenBuffer    = kernel32.NewProc("CreateConsoleScreenBuffer")
	setConsoleActiveScreenBuffer = kernel32.NewProc("SetConsoleActiveScreenBuffer")
)

// console draws on a screen buffer of its own, so that the shell's keeps its scrollback.
type console struct {
	out, in, shellScreen *os.File

	signals <-chan os.Signal
	input   chan loop.Input
	woken   chan struct{}
}

// Profile returns what the console can show. termbox draws through it in UTF-16, with 16 colours.
func Profile() ansi.Profile {
	profile := ansi.Profile{
		Depth:        min(ansi.Detect(os.Getenv).Depth, ansi.Colors16),
		PlainBorders: runewidth.IsEastAsian(), // whose code pages draw lines two columns wide
	}
	languages, _ := windows.GetUserPreferredUILanguages(windows.MUI_LANGUAGE_NAME)
	if len(languages) > 0 {
		profile.Locale = languages[0]
	}
	return profile
}

func (t *Terminal) open(signals <-chan os.Signal, _ func()) error {
	var inErr, shellErr, outErr error
	t.in, inErr = os.OpenFile("CONIN$", os.O_RDWR, 0)
	t.shellScreen, shellErr = os.OpenFile("CONOUT$", os.O_RDWR, 0)
	t.out, outErr = newScreenBuffer()
	if errors.Join(inErr, shellErr, outErr) != nil {
		return errors.New("there is no console to play in: run this in one, or try the window version")
	}
	t.signals = signals
	t.input = make(chan loop.Input, 16)
	t.woken = make(chan struct{}, 1)
	return nil
}

func newScreenBuffer() (*os.File, error) {
	const textModeBuffer = 1
	handle, _, err := createConsoleScreenBuffer.Call(
		windows.GENERIC_READ|windows.GENERIC_WRITE, windows.FILE_SHARE_READ|windows.FILE_SHARE_WRITE,
		0, textModeBuffer, 0)
	if windows.Handle(handle) == windows.InvalidHandle {
		return nil, err
	}
	return os.NewFile(handle, "screen"), nil
}

func activate(screen *os.File) error {
	ok, _, err := setConsoleActiveScreenBuffer.Call(screen.Fd())
	if ok == 0 {
		return err
	}
	return nil
}

func (t *Terminal) startTermbox() error {
	err := activate(t.out)
	if err == nil {
		err = termbox.Init()
	}
	if err != nil {
		return fmt.Errorf("cannot use this console: %w", errors.Join(err, activate(t.shellScreen)))
	}
	// These ask for xterm's requests and reports. An older console refuses, and still has its keys.
	_ = windows.SetConsoleMode(windows.Handle(t.out.Fd()),
		windows.ENABLE_PROCESSED_OUTPUT|windows.ENABLE_VIRTUAL_TERMINAL_PROCESSING)
	_ = windows.SetConsoleMode(windows.Handle(t.in.Fd()),
		windows.ENABLE_WINDOW_INPUT|windows.ENABLE_VIRTUAL_TERMINAL_INPUT)
	go t.poll()
	return nil
}

func (t *Terminal) stopTermbox() error {
	termbox.Close()
	return activate(t.shellScreen)
}

// blankScreen changes every cell, since termbox.Sync does nothing on Windows.
func blankScreen() error {
	return errors.Join(termbox.Clear(termbox.ColorDefault, termbox.ColorDefault), termbox.Flush())
}

// Show implements loop.Terminal. The console holds one character a cell, so marks are left out.
func (t *Terminal) Show(c *canvas.Canvas) error {
	t.diff.Update(c)
	for _, at := range slices.Concat(t.diff.Sure, t.diff.Doubtful) {
		t.setCell(at, c.At(at))
	}
	return t.flush(c.Cursor)
}

// Suspend does nothing: Windows has no job control.
func (t *Terminal) Suspend() loop.Input { return loop.Input{} }
