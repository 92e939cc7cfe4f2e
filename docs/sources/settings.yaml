# What each setting of core/settings.py means, for settings.md. Names and defaults come from the code.
DASHWARDEN_HOME: The folder for [everything that is stored](storage.md)
DASHWARDEN_CACHE: The folder for what can be rebuilt, such as the demo's Superset
DASHWARDEN_EMBEDDING_MODEL: "[The router's](router.md) model: a name, a folder, or `off`"
DASHWARDEN_CHROMIUM: The program that takes screenshots, or `off`. By default it is Playwright's, or one on the `PATH`
DASHWARDEN_URL: The address at which browsers reach the console, for links and single sign-on
DATABASE_URL: "`postgresql://user:password@host/name`. By default the database is SQLite in the home"
LLM_BASE_URL: The address of [the model's server](models.md). By default it is OpenAI's
LLM_API_KEY: That server's key
LLM_MODEL: The model's name
LLM_API: "`chat`, `responses` or `auto`"
LLM_EXTRA_BODY: A JSON object that is added to each request
LLM_EXTRA_HEADERS: A JSON object of headers
LLM_VISION: "`true` if the model can see images"
LLM_TIMEOUT_SECONDS: The longest silence before or during a reply
SERVICE_TOKEN_SECRET: Switches [service tokens](api.md#tokens) on
OIDC_ISSUER: Switches [single sign-on](team.md#single-sign-on) on. It needs `OIDC_CLIENT_ID`, `OIDC_ROLES` and `DASHWARDEN_URL`
OIDC_CLIENT_ID: The client id from the provider
OIDC_CLIENT_SECRET: The client secret from the provider
OIDC_SCOPE: The scopes to ask for
OIDC_PROMPT: Some providers reject the default. Give another, such as `login`, or `off` to send none
OIDC_ROLE_CLAIM: The claim that holds a person's groups. Dots lead into a nested claim, as in `realm_access.roles`
OIDC_ROLES: Such as `bi-admins=admin,bi=operator,*=viewer`. The highest match wins, and with none the person is refused
