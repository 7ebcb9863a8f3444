package tty

import (
	"strings"
	"testing"
)

func TestDetect(t *testing.T) {
	for env, want := range map[string]Profile{
		"LANG=en_US.UTF-8 TERM=xterm-256color":                     {Depth: Colors256},
		"LANG=C.utf8 TERM=tmux-256color COLORTERM=truecolor":       {Depth: TrueColor},
		"LC_CTYPE=UTF-8 TERM=xterm-kitty":                          {Depth: TrueColor},
		"LANG=kok_IN.UTF-8 TERM=linux":                             {Depth: Colors16},
		"LANG=C.UTF-8 TERM=xterm COLORTERM=truecolor NO_COLOR=yes": {Depth: NoColor},
		"LANG=C.UTF-8 TERM=xterm NO_COLOR=":                        {Depth: Colors16},
		"LANG=C TERM=vt100":                                        {Depth: NoColor, ASCII: true},
		"TERM=xterm":                                               {Depth: Colors16, ASCII: true},
		"LANG=de_DE.ISO-8859-1 TERM=xterm":                         {Depth: Colors16, ASCII: true},
		"LANG=ko_KR.UTF-8 TERM=xterm":                              {Depth: Colors16, ASCII: true},
		"LANG=en_US.UTF-8 LC_CTYPE=ja_JP.UTF-8 TERM=xterm":         {Depth: Colors16, ASCII: true},
		"LC_CTYPE=C.UTF-8 LC_ALL=zh_TW.utf8 TERM=xterm":            {Depth: Colors16, ASCII: true},
	} {
		values := map[string]string{}
		for _, setting := range strings.Fields(env) {
			name, value, _ := strings.Cut(setting, "=")
			values[name] = value
		}
		if got := Detect(func(name string) string { return values[name] }, "linux"); got != want {
			t.Errorf("%s: got %+v, want %+v", env, got, want)
		}
	}
}

func TestTheWindowsConsoleNeedsNoLocale(t *testing.T) {
	if got := Detect(func(string) string { return "" }, "windows"); got != (Profile{Depth: Colors16}) {
		t.Errorf("got %+v", got)
	}
}
