import json


def test_a_json_array_is_refused_once_and_not_line_by_line(project):
    project.write("claims.json", json.dumps([{"claim": "1 < 2"}, {"claim": "2 < 3"}], indent=2))
    assert project.run("prove", "--batch", "claims.json") == 2
    assert "JSON array" in project.err
    assert not project.out
