"""What a call can raise."""

from wordnet_client.models import Problem


class WordNetError(Exception):
    """A request failed."""


class NetworkError(WordNetError):
    """No whole reply came. Its `__cause__` is the httpx error."""


class ApiError(WordNetError):
    """The server refused a request, or what answered was not a Word Net server."""

    def __init__(
        self, problem: Problem, retry_after: float | None = None, request_id: str | None = None
    ) -> None:
        super().__init__(problem, retry_after, request_id)
        self.problem = problem
        self.status = problem.status
        self.code = problem.code
        self.detail = problem.detail
        self.violations = problem.violations or []
        self.errors = problem.errors or []
        self.retry_after = retry_after
        self.request_id = request_id

    def __str__(self) -> str:
        return f"{self.detail} ({self.status} {self.code})"
