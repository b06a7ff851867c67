def test_the_home_network_is_an_insecure_origin_and_loopback_is_not(browsers):
    for lan in (True, False):
        page = browsers.open(lan=lan)
        assert page.goto("/healthz").ok
        assert page.evaluate("isSecureContext") is not lan
