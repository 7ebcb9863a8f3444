package server

import (
	"io"
	"net"
	"slices"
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

// reachableAt returns the addresses of a listener. For one that listens everywhere they are those that
// other machines can use, with the likeliest for a phone first, and then loopback.
func reachableAt(listening net.IP) []net.IP {
	if !listening.IsUnspecified() {
		return []net.IP{listening}
	}
	return append(likeliestFirst(ownAddresses()), net.IPv4(127, 0, 0, 1))
}

// ownAddress is one of the machine's addresses, with the interface that has it.
type ownAddress struct {
	*net.IPNet
	device net.Interface
}

// ownAddresses leaves out what cannot be listed, as there is still loopback to print.
func ownAddresses() []ownAddress {
	var own []ownAddress
	devices, _ := net.Interfaces()
	for _, device := range devices {
		addresses, _ := device.Addrs()
		for _, address := range addresses {
			network, ok := address.(*net.IPNet)
			if ok && network.IP.To4() != nil && network.IP.IsGlobalUnicast() {
				own = append(own, ownAddress{IPNet: network, device: device})
			}
		}
	}
	return own
}

func likeliestFirst(addresses []ownAddress) []net.IP {
	slices.SortStableFunc(addresses, func(a, b ownAddress) int { return a.doubt() - b.doubt() })
	var ips []net.IP
	for _, address := range addresses {
		ips = append(ips, address.IP)
	}
	return ips
}

// doubt weighs the signs that no phone is on an address's network. Each outweighs all that follow it.
func (a ownAddress) doubt() int {
	flags, hardware := a.device.Flags, a.device.HardwareAddr
	isUnplugged := flags&net.FlagRunning == 0
	isTunnel := flags&net.FlagBroadcast == 0 || flags&net.FlagPointToPoint != 0 || len(hardware) == 0
	// A machine takes the first address of a network that it makes for its containers or virtual machines.
	first := a.IP.Mask(a.Mask)
	first[len(first)-1]++
	isOwnNetwork := a.IP.Equal(first)
	// This bit marks a hardware address that software has made up.
	isMadeUp := len(hardware) > 0 && hardware[0]&0b10 != 0

	doubt := 0
	for _, sign := range []bool{isUnplugged, isTunnel, isOwnNetwork, isMadeUp} {
		doubt *= 2
		if sign {
			doubt++
		}
	}
	return doubt
}
