package online_test

import (
	"bytes"
	"context"
	"errors"
	"os"
	"strings"
	"testing"
	"time"
	"unicode"

	"puyo64/engine"
	"puyo64/internal/online"
	"puyo64/variants/versus"
)

func samples(t testing.TB) [][]byte {
	var lines [][]byte
	for _, file := range []string{"testdata/protocol-1.jsonl", "testdata/protocol-1-presence.jsonl"} {
		data, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		lines = append(lines, bytes.Split(bytes.TrimSpace(data), []byte("\n"))...)
	}
	return lines
}

func TestVersion1IsReadAndWrittenAsItWas(t *testing.T) {
	for _, line := range samples(t) {
		m, err := online.Decode(line)
		if err != nil || !bytes.Equal(m.Encode(), line) {
			t.Errorf("%s became %s: %v", line, m.Encode(), err)
		}
	}
}

func FuzzDecode(f *testing.F) {
	for _, line := range samples(f) {
		f.Add(line)
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		m, err := online.Decode(data)
		if err != nil {
			return
		}
		again, err := online.Decode(m.Encode())
		if err != nil || !bytes.Equal(again.Encode(), m.Encode()) {
			t.Errorf("%s does not read back: %v", m.Encode(), err)
		}
	})
}

// scripted is a server that says some lines, whatever it is told, and hangs up.
type scripted []string

func (s scripted) Dial(_ string, receiver online.Receiver) online.Link {
	for _, line := range s {
		receiver.Receive([]byte(line))
	}
	receiver.Closed()
	return s
}

func (scripted) Send([]byte) {}
func (scripted) Close()      {}

func (scripted) Fetch(context.Context, string, []byte) (int, []byte, error) {
	return 0, nil, errors.ErrUnsupported
}

func clientOf(server scripted) *online.Client {
	client := online.NewClient(online.Config{Network: server, Modes: []engine.Mode{versus.Mode()}})
	client.Update(0)
	client.Update(time.Millisecond)
	return client
}

func TestAClientStopsWithASentence(t *testing.T) {
	for want, server := range map[string]scripted{
		"cannot be read":  {"<html>"},
		"another version": {strings.Replace(string(samples(t)[3]), `"hash"`, `"digest"`, 1)}, // not that of our Versus
		"refused: [2Jnew": {`{"refusal":{"reason":"\u001b[2Jnew"}}`},
	} {
		err := clientOf(server).Err()
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

// FuzzClient sees that nothing a server says makes a client panic, or show a control character.
func FuzzClient(f *testing.F) {
	for _, line := range samples(f) {
		f.Add(string(samples(f)[1]), string(line))
	}
	f.Fuzz(func(t *testing.T, first, second string) {
		client := clientOf(scripted{first, second})
		shown := ""
		if client.Room() != nil {
			shown = client.Room().Players[0].Name + client.Room().Code
		}
		if client.Err() != nil {
			shown += client.Err().Error()
		}
		if strings.ContainsFunc(shown, unicode.IsControl) {
			t.Errorf("it would show %q", shown)
		}
	})
}

var links = map[string]string{
	"http://host:6464/r/abcd":               "http://host:6464/r/ABCD",
	"\t192.168.0.5:6464/r/ABCD/\r\n":        "http://192.168.0.5:6464/r/ABCD",
	"HTTPS://host/games/r/64/r/ABCD?x=1#y":  "https://host/games/r/64/r/ABCD",
	"https://host/64/index.html?join=abcd1": "https://host/64/r/ABCD1",
	"ktw4zb":                                "http://last/r/KTW4ZB",
	"abc":                                   "",
	"http://host/":                          "",
	"ftp://host/r/ABCD":                     "",
	"http://host/r/AB%0ACD":                 "",
}

func TestARoomIsFoundByItsLinkOrItsCode(t *testing.T) {
	for text, want := range links {
		address, err := online.ParseRoom(text, "http://last")
		if (err == nil) != (want != "") || err == nil && address.Link() != want {
			t.Errorf("%q gave %q, %v", text, address.Link(), err)
		}
	}
}

func FuzzParseRoom(f *testing.F) {
	for text := range links {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		address, err := online.ParseRoom(text, "http://last")
		if err != nil {
			return
		}
		again, err := online.ParseRoom(address.Link(), "")
		if err != nil || again.Code != address.Code {
			t.Errorf("%q gave %q, which gives %+v: %v", text, address.Link(), again, err)
		}
	})
}
