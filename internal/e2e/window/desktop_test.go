//go:build e2e && linux

package window

import (
	"bufio"
	"encoding/binary"
	"fmt"
	"image"
	"image/color"
	"io"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"puyo64/internal/e2e/need"
)

// desktop is an X server with no window manager, whose screen can be read from a file.
type desktop struct {
	*testing.T
	number, folder string
}

func newDesktop(t *testing.T) *desktop {
	need.Program(t, "xdotool")
	d := &desktop{T: t, folder: t.TempDir()}
	server := exec.Command(need.Program(t, "Xvfb"),
		"-displayfd", "1", "-screen", "0", "720x600x24", "-fbdir", d.folder, "-nolisten", "tcp", "-noreset")
	said, err := server.StdoutPipe()
	d.must(err)
	d.must(server.Start())
	t.Cleanup(func() {
		_ = server.Process.Signal(syscall.SIGTERM) // on which it removes its socket
		_ = server.Wait()
	})
	number, err := bufio.NewReader(said).ReadString('\n')
	d.must(err)
	d.number = strings.TrimSpace(number)
	return d
}

func (d *desktop) must(err error) {
	d.Helper()
	if err != nil {
		d.Fatal(err)
	}
}

// try runs a program on the display, and returns what it printed, or "" if it failed.
func (d *desktop) try(name string, args ...string) string {
	command := exec.Command(name, args...)
	command.Env = append(os.Environ(), "DISPLAY=:"+d.number)
	output, _ := command.Output()
	return strings.TrimSpace(string(output))
}

// picture returns a part of the screen, from the file that Xvfb keeps in the XWD format.
func (d *desktop) picture(part image.Rectangle) *image.RGBA {
	file, err := os.ReadFile(filepath.Join(d.folder, "Xvfb_screen0"))
	d.must(err)
	field := func(i int) int { return int(binary.BigEndian.Uint32(file[4*i:])) }
	headerSize, bytesPerLine, colors := field(0), field(12), field(19)
	pixels, picture := file[headerSize+12*colors:], image.NewRGBA(part)
	for y := part.Min.Y; y < part.Max.Y; y++ {
		for x := part.Min.X; x < part.Max.X; x++ {
			p := pixels[y*bytesPerLine+4*x:]
			picture.SetRGBA(x, y, color.RGBA{p[2], p[1], p[0], 0xff})
		}
	}
	return picture
}

// askToClose sends a window what a window manager sends for its close button. It speaks the
// X protocol itself, as xdotool can only destroy a window.
func (d *desktop) askToClose(window uint32) {
	const internAtom, sendEvent, clientMessage = 16, 25, 33
	server := d.connect()
	defer server.Close()
	atom := func(name string) uint32 {
		padded := []byte(fmt.Sprintf("%-16s", name))[:(len(name)+3)/4*4]
		lengths := []uint16{uint16(2 + len(padded)/4), uint16(len(name)), 0}
		reply := d.exchange(server, 32, []byte{internAtom, 0}, lengths, padded)
		return binary.LittleEndian.Uint32(reply[8:])
	}
	protocols, deleteWindow := atom("WM_PROTOCOLS"), atom("WM_DELETE_WINDOW")
	d.exchange(server, 0, []byte{sendEvent, 0}, uint16(11), []uint32{window, 0},
		[]byte{clientMessage, 32, 0, 0}, []uint32{window, protocols, deleteWindow, 0, 0, 0, 0})
	atom("WM_PROTOCOLS") // its answer shows that the event has gone
}

func (d *desktop) connect() net.Conn {
	server, err := net.Dial("unix", "/tmp/.X11-unix/X"+d.number)
	d.must(err)
	greeting := d.exchange(server, 8, []uint16{'l', 11, 0, 0, 0, 0})
	d.exchange(server, 4*int(binary.LittleEndian.Uint16(greeting[6:])))
	return server
}

// exchange writes a request's fields, and reads so many bytes.
func (d *desktop) exchange(server net.Conn, replySize int, fields ...any) []byte {
	for _, field := range fields {
		d.must(binary.Write(server, binary.LittleEndian, field))
	}
	reply := make([]byte, replySize)
	_, err := io.ReadFull(server, reply)
	d.must(err)
	return reply
}
