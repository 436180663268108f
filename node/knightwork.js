#!/usr/bin/env node
// The `knightwork` command. Its source is in node/command/, which tools/command.js bundles into pkg/command/.
import "../pkg/command/main.js";
