// The WebDriver tests import Selenium from here, because Node finds a package only from beneath its node_modules.

import { createRequire } from "node:module";

const require = createRequire(import.meta.url);

export const { By, Capabilities, WebDriver } = require("selenium-webdriver");
export const { Executor, HttpClient } = require("selenium-webdriver/http");
export const { findFreePort } = require("selenium-webdriver/net/portprober");
