#!/usr/bin/env node
import "../pkg/command/main.js";
