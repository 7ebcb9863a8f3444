package server

import (
	"io"
	"net"
	"strings"

	"puyo64/internal/links"
	"puyo64/internal/program"
)

// printAddresses says where to play, with a QR code of the first address for a phone's camera.
func printAddresses(stdout io.Writer, listening *net.TCPAddr) error {
	var urls []string
	for _, ip := range reachableAt(listening.IP) {
		urls = append(urls, "http://"+(&net.TCPAddr{IP: ip, Port: listening.Port}).String()+"/")
	}
	code := links.DrawQR(links.QR(urls[0]))
	advice := ""
	if listening.IP.IsLoopback() {
		advice = "Only this machine can reach it. To open it to your network, add --listen :6464\n"
	}
	return program.Printf(stdout, "Play at %s\n%s%s", strings.Join(urls, "\n     or "), code, advice)
}

// reachableAt returns the addresses of a listener: for one that listens everywhere, those that
// other machines can use, and then loopback.
func reachableAt(listening net.IP) []net.IP {
	if !listening.IsUnspecified() {
		return []net.IP{listening}
	}
	var ips []net.IP
	addresses, _ := net.InterfaceAddrs() // without them there is still loopback to print
	for _, address := range addresses {
		network, ok := address.(*net.IPNet)
		if ok && network.IP.To4() != nil && network.IP.IsGlobalUnicast() {
			ips = append(ips, network.IP)
		}
	}
	return append(ips, net.IPv4(127, 0, 0, 1))
}
