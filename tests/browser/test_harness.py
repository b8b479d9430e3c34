from tests.browser.harness import accessibility_violations, on_lan


def test_the_harness_notices_what_a_page_throws_or_its_policy_blocks(visit, static_site):
    page = visit(static_site)
    with page.context.expect_event("weberror"):
        page.evaluate(
            "() => document.head.append(new DOMParser().parseFromString("
            "'<style>a{}</style>', 'text/html').head.firstChild)"
        )
    assert "CSP: style-src" in visit.errors[0]
    visit.errors.clear()


def test_the_harness_notices_an_inaccessible_page(visit, static_site):
    page = visit(static_site)
    page.evaluate("() => document.body.append(document.createElement('button'))")
    assert "button-name: <button></button>" in accessibility_violations(page)


def test_text_that_is_still_fading_in_is_judged_as_it_will_be(visit, static_site):
    page = visit(static_site + "#/nowhere")
    title = page.get_by_role("heading", name="Nothing at this address")
    title.evaluate("(title) => void title.animate({ opacity: [0.2, 1] }, 600_000)")
    assert accessibility_violations(page) == []


def test_the_lan_address_is_not_a_secure_context(visit, static_site):
    assert visit(on_lan(static_site)).evaluate("isSecureContext") is False
