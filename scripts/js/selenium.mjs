// The WebDriver tests import Selenium from here, because Node finds a package only from beneath its node_modules.

export { By, Capabilities, WebDriver } from "selenium-webdriver";
export { Executor, HttpClient } from "selenium-webdriver/http/index.js";
export { findFreePort } from "selenium-webdriver/net/portprober.js";
