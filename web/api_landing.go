package web

import (
	"context"

	"github.com/gofiber/fiber/v2"

	"switchyard/server/github"
)

func (s *Server) getForecast(c *fiber.Ctx) error {
	snapshot, err := s.Deliveries.Get(c.UserContext(), pathID(c))
	if err != nil {
		return err
	}
	return c.JSON(fiber.Map{"forecast": snapshot.Forecast})
}

func (s *Server) getPullWatch(c *fiber.Ctx) error {
	ctx := c.UserContext()
	snapshot, err := s.Deliveries.Get(ctx, pathID(c))
	if err != nil {
		return err
	}
	answer := fiber.Map{"pull": nil, "problem": nil}
	pull := snapshot.Pull
	if pull != nil && pull.Failure != nil {
		answer["problem"] = wordError(ctx, pull.Failure)
	}
	if pull != nil && !pull.At.IsZero() {
		answer["pull"] = fiber.Map{
			"seen_at": pull.At, "head_sha": pull.HeadSHA, "green": pull.Green(), "conflicts": pull.Conflicts(),
			"checks": convert(ctx, pull.Checks, func(_ context.Context, check github.Check) fiber.Map {
				return fiber.Map{"name": check.Name, "state": check.State, "url": check.URL}
			}),
			"threads": convert(ctx, pull.Threads, func(_ context.Context, thread github.Thread) fiber.Map {
				return fiber.Map{"path": thread.Path, "line": thread.Line, "comments": convert(ctx, thread.Comments, func(_ context.Context, comment github.Comment) fiber.Map {
					return fiber.Map{"author": comment.Author, "body": comment.Body, "url": comment.URL}
				})}
			}),
		}
	}
	return c.JSON(answer)
}
