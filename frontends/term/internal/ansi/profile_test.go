package ansi

import (
	"strings"
	"testing"
)

func detectIn(env string) Profile {
	values := map[string]string{}
	for setting := range strings.FieldsSeq(env) {
		name, value, _ := strings.Cut(setting, "=")
		values[name] = value
	}
	return Detect(func(name string) string { return values[name] })
}

func TestTheLanguageIsTheLocalesIfItCanBeShown(t *testing.T) {
	for env, want := range map[string]string{
		"LANG=ko_KR.UTF-8":                         "ko_KR.UTF-8",
		"LANG=ko_KR.UTF-8 LC_MESSAGES=en_GB.UTF-8": "en_GB.UTF-8",
		"LANG=ko_KR.EUC-KR":                        "",
		"LANG=ko_KR.UTF-8 LC_ALL=C":                "",
	} {
		got := detectIn(env).Locale
		if got != want {
			t.Errorf("%s: got %q, want %q", env, got, want)
		}
	}
}

func TestDetect(t *testing.T) {
	eastAsian := Profile{Depth: Colors16, PlainBorders: true}
	ascii := Profile{Depth: Colors16, PlainBorders: true, PlainText: true}
	for env, want := range map[string]Profile{
		"LANG=en_US.UTF-8 TERM=xterm-256color":                          {Depth: Colors256},
		"LANG=C.utf8 TERM=tmux-256color COLORTERM=truecolor":            {Depth: TrueColor},
		"LANG=C.utf8 TERM=screen-256color COLORTERM=truecolor STY=1.me": {Depth: Colors256},
		"LC_CTYPE=UTF-8 TERM=xterm-kitty":                               {Depth: TrueColor},
		"LANG=kok_IN.UTF-8 TERM=linux":                                  {Depth: Colors16},
		"LANG=C.UTF-8 TERM=xterm COLORTERM=truecolor NO_COLOR=yes":      {Depth: NoColor},
		"LANG=C.UTF-8 TERM=xterm NO_COLOR=":                             {Depth: Colors16},
		"LANG=C.UTF-8 TERM=vt100":                                       {Depth: NoColor},
		"TERM=xterm":                                                    ascii,
		"LANG=de_DE.ISO-8859-1 TERM=xterm":                              ascii,
		"LANG=ko_KR.UTF-8 TERM=xterm":                                   eastAsian,
		"LANG=en_US.UTF-8 LC_CTYPE=ja_JP.UTF-8 TERM=xterm":              eastAsian,
		"LC_CTYPE=C.UTF-8 LC_ALL=zh_TW.utf8 TERM=xterm":                 eastAsian,
	} {
		got := detectIn(env)
		got.Locale = ""
		if got != want {
			t.Errorf("%s: got %+v, want %+v", env, got, want)
		}
	}
}
