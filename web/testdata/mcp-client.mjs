// An outside MCP client. It reads {url, token} or {command, args} and its calls from stdin, and prints what it got.
import { json } from "node:stream/consumers";
import { Client, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";

const { url, token, command, args, calls } = await json(process.stdin);
const transport = url
  ? new StreamableHTTPClientTransport(new URL(url), { requestInit: { headers: { Authorization: `Bearer ${token}` } } })
  : new StdioClientTransport({ command, args, env: process.env });
const client = new Client({ name: "outside", version: "1" });
await client.connect(transport);
const { tools } = await client.listTools(); // From here on, it checks each answer against its tool's schema.
const results = [];
for (const call of calls) results.push(await client.callTool(call));
await client.close();
console.log(JSON.stringify({ tools, results }));
