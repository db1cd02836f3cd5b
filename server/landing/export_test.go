package landing

import (
	"context"

	"switchyard/server/delivery"
)

// Watch gives a function that runs one round of a pull-request watch.
func Watch(deliveries *delivery.Service) func(context.Context) error {
	return (&watcher{Service: deliveries}).round
}
