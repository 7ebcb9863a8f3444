//go:build e2e && linux

package terminal

import (
	"fmt"
	"math/rand/v2"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"sync/atomic"
	"syscall"
	"testing"
	"time"

	"puyo64/internal/e2e/need"
)

// laggyProxy passes TCP on to a server, 300 to 350 ms late each way.
type laggyProxy struct {
	url      string
	cutUntil atomic.Int64 // in Unix nanoseconds; nothing passes before then
}

func startLaggyProxy(t *testing.T, serverURL string) *laggyProxy {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	must(t, err)
	t.Cleanup(func() { listener.Close() })
	p := &laggyProxy{url: "http://" + listener.Addr().String() + "/"}
	target := strings.Trim(strings.TrimPrefix(serverURL, "http://"), "/")
	go func() {
		for {
			near, err := listener.Accept()
			if err != nil {
				return
			}
			far, err := net.Dial("tcp", target)
			if err != nil {
				near.Close()
				continue
			}
			go p.carry(near, far)
			go p.carry(far, near)
		}
	}()
	return p
}

func (p *laggyProxy) cut(d time.Duration) { p.cutUntil.Store(time.Now().Add(d).UnixNano()) }

func (p *laggyProxy) carry(from, to net.Conn) {
	type packet struct {
		due  time.Time
		data []byte
	}
	packets := make(chan packet, 4096)
	go func() {
		defer close(packets)
		buffer := make([]byte, 64<<10)
		for {
			n, err := from.Read(buffer)
			if err != nil {
				return
			}
			due := time.Now().Add(300*time.Millisecond + rand.N(50*time.Millisecond))
			packets <- packet{due: due, data: append([]byte(nil), buffer[:n]...)}
		}
	}()
	defer to.Close()
	for next := range packets {
		time.Sleep(time.Until(next.due))
		time.Sleep(time.Until(time.Unix(0, p.cutUntil.Load())))
		_, _ = to.Write(next.data) // if that end has gone, its own reader ends the other
	}
}

// manualNginx returns the manual's nginx block that has a text in it.
func manualNginx(t *testing.T, text string) string {
	manual, err := os.ReadFile("../../../docs/server.md")
	must(t, err)
	for _, block := range regexp.MustCompile("(?s)```nginx\n(.*?)```").FindAllStringSubmatch(string(manual), -1) {
		if strings.Contains(block[1], text) {
			return block[1]
		}
	}
	t.Fatalf("the manual has no nginx block with %q", text)
	return ""
}

func freeAddress(t *testing.T) string {
	free, err := net.Listen("tcp", "127.0.0.1:0")
	must(t, err)
	must(t, free.Close())
	return free.Addr().String()
}

// startNginx puts nginx before a server, with the location that the manual gives, and returns the game's URL.
func startNginx(t *testing.T, serverURL string) string {
	address := freeAddress(t)
	location := strings.ReplaceAll(manualNginx(t, "location"), "http://127.0.0.1:6464/", serverURL)
	return runNginx(t, address, fmt.Sprintf("server { listen %s; %s }", address, location))
}

// runNginx runs nginx with the body of an http block that listens on an address, and returns the game's URL.
func runNginx(t *testing.T, address, body string) string {
	nginx := need.Program(t, "nginx", "/usr/sbin/nginx")
	folder := t.TempDir()
	config := fmt.Sprintf(`daemon off; master_process off; pid nginx.pid; events {}
		http {
			access_log off;
			client_body_temp_path .; proxy_temp_path .; fastcgi_temp_path .; uwsgi_temp_path .; scgi_temp_path .;
			%s
		}`, body)
	must(t, os.WriteFile(filepath.Join(folder, "nginx.conf"), []byte(config), 0o600))
	proxy := launch(t, nil, nginx, "-p", folder, "-c", "nginx.conf", "-e", "stderr")
	t.Cleanup(func() { proxy.signal(syscall.SIGTERM) })

	url := "http://" + address + "/64/"
	proxy.until("nginx", func() bool {
		answer, err := http.Get(url + "healthz")
		if err == nil {
			answer.Body.Close()
		}
		return err == nil && answer.StatusCode == http.StatusOK
	})
	return url
}
