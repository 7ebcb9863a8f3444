package sshd

import (
	"cmp"
	"image"
	"slices"
	"time"

	"golang.org/x/crypto/ssh"
)

// takenVariables are those of a client's environment that describe its terminal and its language.
var takenVariables = []string{"LANG", "LC_ALL", "LC_CTYPE", "LC_MESSAGES", "COLORTERM", "NO_COLOR"}

// resizePause paces changes of size, as each costs a whole picture.
const resizePause = 10 * time.Millisecond

// The payloads of requests, as in RFC 4254.
type (
	ptyRequest struct {
		Term                         string
		Columns, Rows, Width, Height uint32
		Modes                        string
	}
	windowChange struct{ Columns, Rows, Width, Height uint32 }
	envRequest   struct{ Name, Value string }
)

// negotiate learns of the client's terminal, until the client asks for its shell or leaves.
func (v *visit) negotiate() (wantsGame bool) {
	v.env = map[string]string{}
	for request := range v.requests {
		granted := v.prepare(request)
		_ = request.Reply(granted, nil) // a client that has gone ends the loop
		if request.Type == "shell" {
			return true
		}
	}
	return false
}

// prepare carries out a request that comes before the game. Commands, subsystems and forwarding are refused.
func (v *visit) prepare(request *ssh.Request) (granted bool) {
	switch request.Type {
	case "pty-req":
		var pty ptyRequest
		err := ssh.Unmarshal(request.Payload, &pty)
		v.env["TERM"] = pty.Term
		v.size = image.Pt(int(pty.Columns), int(pty.Rows))
		return err == nil
	case "env":
		var variable envRequest
		err := ssh.Unmarshal(request.Payload, &variable)
		if err != nil || !slices.Contains(takenVariables, variable.Name) {
			return false
		}
		v.env[variable.Name] = variable.Value
		return true
	}
	return request.Type == "shell"
}

// followSize answers the requests that come during the game.
func (v *visit) followSize() {
	for request := range v.requests {
		var window windowChange
		err := ssh.Unmarshal(request.Payload, &window)
		granted := request.Type == "window-change" && err == nil
		if granted {
			v.terminal.Resize(image.Pt(int(window.Columns), int(window.Rows)))
			time.Sleep(resizePause)
		}
		_ = request.Reply(granted, nil) // a client that has gone ends the loop
	}
}

// getenv assumes UTF-8 of a client that sends no locale, as those of Windows do not.
func (v *visit) getenv(name string) string {
	if name == "LANG" {
		return cmp.Or(v.env[name], "C.UTF-8")
	}
	return v.env[name]
}
