"""The form for a message, for a visitor whose browser runs no scripts."""

from urllib.parse import parse_qsl

from fastapi import APIRouter, HTTPException
from fastapi.responses import HTMLResponse
from pydantic import ValidationError

from osmosis.engine.errors import BadInput
from osmosis.engine.language import current_language, sentences, tr
from osmosis.server import bodies
from osmosis.server.context import Context
from osmosis.server.errors import describe
from osmosis.server.routes.feedback import send
from osmosis.site.pages import Site

router = APIRouter(include_in_schema=False)


async def show_form() -> HTMLResponse:
    return HTMLResponse(Site(language=current_language()).contact_form())


async def take_form(context: Context) -> HTMLResponse:
    """A message that is refused comes back in the form, so that no words are lost."""
    form = dict(parse_qsl((await context.request.body()).decode(errors="replace")))
    message, contact = form.get("message", "").replace("\r\n", "\n"), form.get("contact", "")
    try:
        await send(context, bodies.Feedback(message=message, contact=contact))
    except ValidationError as error:
        status, why = 422, describe(error.errors()[0])
    except BadInput as error:
        status, why = 422, str(error)
    except HTTPException as error:
        status, why = error.status_code, error.detail
    else:
        thanks = Site(language=current_language()).contact_form(
            tr("Thank you. Your message has been sent.")
        )
        return HTMLResponse(thanks, headers=context.response.headers)
    return HTMLResponse(
        Site(language=current_language()).contact_form(sentences(why), message, contact), status
    )


for _site in Site().translations:
    router.get(f"/{_site.path('contact')}")(show_form)
    router.post(f"/{_site.path('contact')}")(take_form)
