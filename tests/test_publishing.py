"""The workflows, the compose file and the release script."""

import subprocess
import sys
from pathlib import Path

import pytest
import yaml

ROOT = Path(__file__).parents[1]
WORKFLOWS = sorted((ROOT / ".github" / "workflows").iterdir())


def run(program, *arguments):
    command = [Path(sys.executable).with_name(program), *arguments]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stdout + done.stderr


def runs_the_tests(step):
    return step.get("run") == "bash .ci/run" and not {"if", "continue-on-error"} & set(step)


def test_in_a_container_the_tests_have_roots_own_home():
    """The runner's belongs to another user, and Firefox then refuses to start."""
    jobs = [job for path in WORKFLOWS for job in yaml.safe_load(path.read_text())["jobs"].values()]
    steps = [step for job in jobs if "container" in job for step in job["steps"]]
    assert [step.get("env", {}).get("HOME") for step in steps if runs_the_tests(step)] == ["/root"]


def test_the_workflows_and_the_compose_file_pass_their_linters():
    run("check-jsonschema", "--builtin-schema", "vendor.github-workflows", *WORKFLOWS)
    run("check-jsonschema", "--builtin-schema", "vendor.compose-spec", "compose.yaml")
    run("zizmor", "--offline", "--strict-collection", "--config", ".github/zizmor.yml", *WORKFLOWS)


@pytest.mark.parametrize("workflow", WORKFLOWS, ids=lambda path: path.name)
def test_no_job_may_write_before_the_tests_have_passed(workflow):
    content = yaml.safe_load(workflow.read_text())
    jobs = content["jobs"]

    def comes_after_the_tests(job):
        needs = job.get("needs", [])
        earlier = [jobs[name] for name in ([needs] if isinstance(needs, str) else needs)]
        # Only a status function, such as always(), runs a job after a failure.
        return "()" not in job.get("if", "") and any(
            any(map(runs_the_tests, other["steps"])) or comes_after_the_tests(other)
            for other in earlier
        )

    assert content["permissions"] == {"contents": "read"}
    writers = [job for job in jobs.values() if "write" in job.get("permissions", {}).values()]
    assert writers
    assert all(map(comes_after_the_tests, writers))


def test_a_release_takes_its_own_notes_and_refuses_a_wrong_tag(monkeypatch):
    monkeypatch.syspath_prepend(ROOT / "scripts")
    from release import release_notes

    changelog = "# Changelog\n\n## 1.2.30\n\n- Later.\n\n## 1.2.3\n\n### New\n- This.\n\n## 1.0.0\n"
    assert release_notes(changelog, "1.2.3", "v1.2.3") == "### New\n- This.\n"
    with pytest.raises(SystemExit, match=r"Tag it v1\.2\.3"):
        release_notes(changelog, "1.2.3", "v1.2.4")
    with pytest.raises(SystemExit, match="has no section"):
        release_notes(changelog, "2.0.0", "v2.0.0")
