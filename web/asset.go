package web

import (
	"fmt"
	"hash/crc32"
	"path"

	"github.com/gofiber/fiber/v2"

	"switchyard"
)

// serveAsset lets the browser keep a file but ask each time, so that an upgrade shows at once.
func serveAsset(c *fiber.Ctx) error {
	name := path.Base(c.Params("name"))
	content, err := switchyard.Static.ReadFile("static/dist/" + name)
	if err != nil {
		return fiber.ErrNotFound
	}
	tag := fmt.Sprintf(`"%08x"`, crc32.ChecksumIEEE(content))
	c.Set(fiber.HeaderCacheControl, "no-cache")
	c.Set(fiber.HeaderETag, tag)
	if c.Get(fiber.HeaderIfNoneMatch) == tag {
		return c.SendStatus(fiber.StatusNotModified)
	}
	return c.Type(path.Ext(name), "utf-8").Send(content)
}
