//go:build e2e && linux && slow

package window

import (
	"bytes"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"puyo64/internal/e2e/built"
	"puyo64/internal/e2e/need"
	"puyo64/internal/site"
)

// background starts a program that ends with the test.
func (d *desktop) background(env []string, name string, args ...string) {
	command := exec.CommandContext(d.Context(), need.Program(d.T, name), args...)
	command.Env = env
	d.must(command.Start())
	d.Cleanup(func() { _ = command.Wait() })

}

func TestSoundIsHeardAndItsStreamStopsWhenItIsQuiet(t *testing.T) {
	d := newDesktop(t)
	home := t.TempDir()
	socket := filepath.Join(home, soundSocket)
	env := []string{"HOME=" + home, "XDG_RUNTIME_DIR=" + home, "PULSE_SERVER=unix:" + socket}
	d.background(env, "pulseaudio", "-n", "--exit-idle-time=-1", "--use-pid-file=no",
		"--load=module-null-sink", "--load=module-native-protocol-unix auth-anonymous=1 socket="+socket)
	streams := func() string { return d.try(need.Program(t, "pactl"), "--server", socket, "list", "sink-inputs") }
	d.until("a sound server", func() bool { return d.try("pactl", "--server", socket, "info") != "" })
	recording := filepath.Join(home, "heard.raw")
	d.background(env, "parec", "--device=null.monitor", "--latency-msec=50", recording)
	loudBytes := func() int {
		samples, _ := os.ReadFile(recording)
		return len(samples) - bytes.Count(samples, []byte{0})
	}

	p := d.start(home, "--mode", "zen")
	for range 2 {
		p.until("the stream to stop", func() bool { return strings.Contains(streams(), "Buffer Latency: 0 usec") })
		before := loudBytes()
		p.try("xdotool", "key", "space")
		p.until("a sound", func() bool { return loudBytes() > before+2000 })
	}
}

// firefoxSettings keep it off the network and out of the way, and allow WebGL with no graphics card.
const firefoxSettings = `
user_pref("network.dns.disabled", true);
user_pref("network.proxy.type", 0);
user_pref("network.trr.mode", 5);
user_pref("network.connectivity-service.enabled", false);
user_pref("browser.aboutwelcome.enabled", false);
user_pref("browser.preonboarding.enabled", false);
user_pref("termsofuse.bypassNotification", true);
user_pref("datareporting.policy.dataSubmissionEnabled", false);
user_pref("permissions.default.persistent-storage", 1);
user_pref("webgl.force-enabled", true);
`

func TestThePagePlaysInFirefox(t *testing.T) {
	d := newDesktop(t)
	profile := t.TempDir()
	server := httptest.NewServer(site.Handler(built.Site(t)))
	defer server.Close()
	d.must(os.WriteFile(filepath.Join(profile, "user.js"), []byte(firefoxSettings), 0o600))
	env := []string{"HOME=" + profile, "DISPLAY=:" + d.number, "PATH=" + os.Getenv("PATH")}
	d.background(env, "firefox-esr", "--no-remote", "--profile", profile, "--width", "720", "--height", "600",
		server.URL+"/?mode=zen&seed=7&mute")

	p := &player{desktop: d}
	shows := func(parts ...string) bool { return strings.HasPrefix(p.title(), titleOf(parts...)+" —") }
	p.until("the game", func() bool {
		p.window = d.try("xdotool", "search", "--onlyvisible", "--limit", "1", "--name", ".")
		return shows("Zen")
	})
	p.try("xdotool", "windowfocus", "--sync", p.window)
	p.until("the end of a game", func() bool {
		p.try("xdotool", "key", "1", "space")
		return shows("Zen", "Game over")
	})
	p.until("the menu, by Back", func() bool {
		if shows("Zen", "Game over") { // a result ignores what comes as it appears
			p.try("xdotool", "key", "alt+Left", "sleep", "2")
		}
		return shows()
	})
}
