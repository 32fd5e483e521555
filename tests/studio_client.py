"""Calling the studio's routes as its page does."""

import io

from PIL import Image

from cardforge.studio.app import make_app
from cardforge.studio.guards import OWN_HEADER, Door
from cardforge.studio.workspace import Workspace

CAMPAIGN = """\
# Our table
cards:
  - name: Quick Step   # Ann's feat
    type: upgrade
    value: 9
  - {name: Sore Foot, type: condition, value: 2}
characters:
  - name: Ann
    agility: 3
    history:
      - {level: 2, gain: Quick Step, replaces: 6}
  - {name: Rats, role: minion, agility: 1}
encounters:
  - {name: Cellar, combatants: [Ann, Rats]}
"""
CARD = {"name": "Dash", "type": "upgrade", "value": "7"}


class Studio:
    def __init__(self, folder):
        self.folder, self.file = folder, folder / "campaign.yaml"
        self.client = make_app(Workspace([folder]), door := Door()).test_client()
        self.client.get(f"/?key={door.secret}")

    def get(self, address, status=200, **more):
        response = self.client.get(address, buffered=True, **more)
        assert response.status_code == status, response.text
        return response

    def post(self, address, status=200, data=None, **body):
        sent = {"json": body} if data is None else {"data": data}
        response = self.client.post(f"/api/{address}", headers={OWN_HEADER: "1"}, **sent)
        assert response.status_code == status, response.text
        return response.json

    def entry(self, section, slug):
        return next(entry for entry in self.get("/api/campaign").json[section] if entry["slug"] == slug)

    def change(self, section, slug, status=200, **fields):
        entry = self.entry(section, slug)
        body = {"id": entry["id"], "fields": entry["fields"] | fields}
        return (
            self.agree(f"{section}/save", **body)
            if status == 200
            else self.post(f"{section}/save", status, **body)
        )

    def agree(self, address, **body):
        """Says yes to whatever is asked, and returns the question."""
        response = self.client.post(f"/api/{address}", headers={OWN_HEADER: "1"}, json=body | {"agreed": ""})
        if response.status_code == 200:
            return None
        self.post(address, agreed=response.json["agreed"], **body)
        return response.json

    def problems(self):
        return self.get("/api/problems").json["problems"]


def picture(color="teal", kind="PNG"):
    data = io.BytesIO()
    Image.new("RGB", (800, 800), color).save(data, kind)
    return data.getvalue()


def codes(answer):
    return [problem["code"] for problem in answer["problems"]]
