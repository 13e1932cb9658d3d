import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';

/** Most visits never open Settings, so its form is fetched only when one does. */
export function SettingsPage(): VNode {
  const [form, setForm] = useState(<p aria-busy="true" />);
  useLayoutEffect(() => {
    import('./settings-form.tsx').then(
      ({ SettingsForm }) => setForm(<SettingsForm />),
      () => setForm(<p role="alert">Settings could not be loaded. Check the connection.</p>),
    );
  }, []);
  return form;
}
