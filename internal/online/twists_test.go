package online

import (
	"errors"
	"testing"
)

func TestAServerThatIgnoresTwistsIsNotPlayedOn(t *testing.T) {
	for _, c := range []struct {
		twists []string
		want   error
	}{{nil, nil}, {[]string{"ice"}, errServerLacksTwists}} {
		client := NewClient(Config{Address: Address{Code: "ABCD"}, Game: &Game{Mode: "versus", Twists: c.twists}, Maker: true})
		err := client.receive([]byte(`{"room":{"code":"ABCD","seat":0}}`), 0)
		if !errors.Is(err, c.want) {
			t.Errorf("%v: got %v", c.twists, err)
		}
	}
}
