import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { t } from "../i18n/strings";
import { LinkButton } from "./Button";

export function useTitle(title: string): void {
  useEffect(() => {
    document.title = `${title} · Tavla`;
    return () => {
      document.title = "Tavla";
    };
  }, [title]);
}

/** A screen's heading. It takes the focus on arrival, so that a screen reader says where we are. */
export function Heading({ title }: { title: string }) {
  const heading = useRef<HTMLHeadingElement>(null);
  useTitle(title);
  useEffect(() => {
    if (document.activeElement === document.body) heading.current?.focus();
  }, []);
  return (
    <h1 ref={heading} tabIndex={-1}>
      {title}
    </h1>
  );
}

interface Props {
  title: string;
  /** Where the arrow leads: the menu unless given. */
  back?: string;
  /** Buttons beside the title. */
  tools?: ComponentChildren;
  wide?: boolean;
  class?: string;
  children: ComponentChildren;
}

/** The frame of every screen but the menu and the table. */
export function Page({ title, back = "", tools, wide, children, ...rest }: Props) {
  return (
    <main class={["page", wide && "page-wide", rest.class].filter(Boolean).join(" ")}>
      <div class="page-head">
        <LinkButton to={back} icon="back" label={t.back} />
        <Heading title={title} />
        {tools}
      </div>
      {children}
    </main>
  );
}
